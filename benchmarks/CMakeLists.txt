add_executable(voidhelm-bench main.c measure.c fleets.c melee.c corners.c shipwright.c traffic.c)
target_link_libraries(voidhelm-bench PRIVATE voidhelm-sim)
voidhelm_optimise(voidhelm-bench)
