voidhelm_library(core COMMON LINKS ${VOIDHELM_LIBM})
