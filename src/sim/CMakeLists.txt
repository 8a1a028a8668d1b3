voidhelm_library(sim LINKS voidhelm)
