voidhelm_library(trace LINKS voidhelm)
