voidhelm_library(sim COMMON LINKS voidhelm)
