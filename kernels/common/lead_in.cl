// Keeps the device busy for a moment, with one work-item and no memory
// traffic. On an idle device, a kernel's time would include the delay
// of its launch.
kernel void lead_in(uint turns) {
    volatile local uint result;
    uint x = turns;
    for (uint i = 0; i < turns; ++i) {
        x = x * 1664525u + (x >> 7);
    }
    result = x;
}
