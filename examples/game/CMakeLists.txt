find_package(SDL2 2.0.18 CONFIG QUIET)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT TARGET SDL2::SDL2 OR NOT CHIPMUNK_INCLUDE_DIR OR NOT CHIPMUNK_LIBRARY)
  message(STATUS "Leaving out the example game, which needs SDL2 and Chipmunk2D")
  return()
endif()

file(GLOB game_sources CONFIGURE_DEPENDS *.c)
add_executable(voidhelm-game ${game_sources})
target_include_directories(voidhelm-game SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(voidhelm-game PRIVATE voidhelm::voidhelm SDL2::SDL2 ${CHIPMUNK_LIBRARY}
                                            ${VOIDHELM_LIBM})
