/* Preloaded, this keeps LLVM from telling libgcc about the shaders that it compiles. libgcc would
 * allocate while it unwinds, and so deadlock with a sanitiser that unwinds at each allocation.
 * Nothing throws through a shader. */
void register_frame(void *frame) __asm__("__register_frame");
void deregister_frame(void *frame) __asm__("__deregister_frame");

void register_frame(void *)
{
}

void deregister_frame(void *)
{
}
