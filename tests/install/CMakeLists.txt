# A game that uses Voidhelm: installed, or fetched from the git URL in REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(game C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(voidhelm GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(voidhelm)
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
