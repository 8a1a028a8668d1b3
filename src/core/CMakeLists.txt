voidhelm_library(core LINKS ${VOIDHELM_LIBM})
