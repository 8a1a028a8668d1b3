add_executable(voidhelm-bench main.c scene.c fleets.c measure.c report.c layouts.c tables.c
               crowds.c snapshots.c shipwright.c)
target_link_libraries(voidhelm-bench PRIVATE voidhelm-sim)

# Threads and huge pages are the program's own, so they are used wherever the program is built.
if(VOIDHELM_PROGRAM)
  find_package(Threads REQUIRED)
  target_sources(voidhelm-bench PRIVATE threads.c ../apps/cli/support/pool.c ../apps/cli/system/pages.c
                 ../apps/cli/system/threads_posix.c ../apps/cli/system/threads_windows.c)
  target_include_directories(voidhelm-bench PRIVATE ../apps/cli)
  target_compile_definitions(voidhelm-bench PRIVATE BENCH_HAS_PROGRAM _XOPEN_SOURCE=700)
  target_link_libraries(voidhelm-bench PRIVATE Threads::Threads)
endif()
