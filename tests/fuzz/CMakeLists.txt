# `make fuzz` runs both.
foreach(name scenario snapshot)
  add_executable(fuzz-${name} ${name}.c)
  target_link_libraries(fuzz-${name} PRIVATE voidhelm-scenario)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
