file(GLOB sources CONFIGURE_DEPENDS *.c)
voidhelm_library(trace SOURCES ${sources} LINKS voidhelm)
