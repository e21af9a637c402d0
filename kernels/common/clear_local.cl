// A work-group's local memory holds what the group before it left
// there. Many groups of this kernel leave zeros on every compute unit.
kernel void clear_local(volatile local uint* words, uint count) {
    for (uint i = get_local_id(0); i < count; i += get_local_size(0)) {
        words[i] = 0;
    }
}

// Clears a CPU's local memory, in groups of one. Each thread has its
// own local memory, and one thread could take all groups before another
// wakes. So a thread marks its memory with `stamp`, counts itself in
// `reached`, and waits a little for the others.
kernel void clear_local_of_threads(volatile local uint* words,
                                   uint count, uint stamp,
                                   volatile global uint* reached,
                                   uint threads) {
    if (words[count - 1] != stamp) {
        for (uint i = 0; i < count; ++i) {
            words[i] = 0;
        }
        words[count - 1] = stamp;
        atomic_inc(reached);
    }
    for (int i = 0; i < 10000000 && atomic_or(reached, 0) < threads;
         ++i) {
    }
    atomic_max(reached, threads); // no later group waits again
}
