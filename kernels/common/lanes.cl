// One kernel text for a GPU, whose work-item makes one value at a time,
// and for a CPU, where it makes LANES of them in a vector register.
#include "common/image.cl"

#if LANES == 1
#define VECTOR(type) type
#define LOAD_LANES(address) (*(address))
#else
#define VECTOR(type) JOIN(type, LANES)
#define LOAD_LANES(address) JOIN(vload, LANES)(0, address)
#endif
