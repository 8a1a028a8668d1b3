find_package(SDL2 2.0.18 CONFIG QUIET)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT TARGET voidhelm-scenario OR NOT TARGET SDL2::SDL2
   OR NOT CHIPMUNK_INCLUDE_DIR OR NOT CHIPMUNK_LIBRARY)
  message(STATUS "Leaving out the example game, which needs the scenario reader, SDL2 and Chipmunk2D")
  return()
endif()

file(GLOB game_sources CONFIGURE_DEPENDS *.c)
add_executable(voidhelm-game ${game_sources})
target_include_directories(voidhelm-game SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_compile_definitions(voidhelm-game PRIVATE SHIPS_PATH="${CMAKE_CURRENT_SOURCE_DIR}/ships.yaml")
target_link_libraries(voidhelm-game PRIVATE voidhelm::scenario SDL2::SDL2 ${CHIPMUNK_LIBRARY}
                                            ${VOIDHELM_LIBM})
