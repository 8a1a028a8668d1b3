# docs/scenarios.md says how to run it.
add_executable(fuzz-scenario scenario.c)
target_link_libraries(fuzz-scenario PRIVATE voidhelm-scenario)
target_link_options(fuzz-scenario PRIVATE -fsanitize=fuzzer)
