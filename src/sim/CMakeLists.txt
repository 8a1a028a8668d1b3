voidhelm_library(sim COMMON LINKS voidhelm)

# tests/sim/schema.c reads the private schemas. Nothing else that links this library sees them.
set(is_test $<STREQUAL:$<TARGET_PROPERTY:NAME>,test-sim>)
target_include_directories(voidhelm-sim INTERFACE
                           $<BUILD_INTERFACE:$<${is_test}:${PROJECT_SOURCE_DIR}/src>>)
