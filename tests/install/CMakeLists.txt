# A game that uses Voidhelm: installed, or from the checkout that VENDORED names.
cmake_minimum_required(VERSION 3.21)
project(game C)

if(VENDORED)
  add_subdirectory(${VENDORED} voidhelm)
else()
  find_package(voidhelm 0.1 REQUIRED)
  add_executable(whole whole.c)
  target_link_libraries(whole PRIVATE voidhelm::scenario voidhelm::sim voidhelm::trace)
  add_executable(whole-shared whole.c)
  target_link_libraries(whole-shared PRIVATE voidhelm::scenario-shared voidhelm::sim-shared
                        voidhelm::trace-shared)
endif()

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE voidhelm::voidhelm)
