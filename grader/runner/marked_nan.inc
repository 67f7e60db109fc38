// Switches on, then off, a different NaN for the entries of a new matrix. Its bits survive arithmetic, which
// lets the judge tell an entry that was never set from a 0/0.
#ifdef quiet_NaN
#undef quiet_NaN
#else
#define quiet_NaN signaling_NaN
#endif
