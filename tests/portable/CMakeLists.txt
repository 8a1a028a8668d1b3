# What run.sh compares every other platform with.
add_executable(voidhelm-battle main.c fleets.c arena.c jobs.c)
target_link_libraries(voidhelm-battle PRIVATE voidhelm-sim)
add_test(NAME portable/battle COMMAND voidhelm-battle play battle.snapshot)
