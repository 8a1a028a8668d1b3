find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)

set(fleet ${CMAKE_CURRENT_SOURCE_DIR}/standard.yaml)
set(embedded_fleet ${CMAKE_CURRENT_BINARY_DIR}/standard_fleet.c)
add_custom_command(
  OUTPUT ${embedded_fleet}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${fleet} -DOUTPUT=${embedded_fleet}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${fleet} embed.cmake
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.c)
voidhelm_library(scenario SOURCES ${sources} ${embedded_fleet}
                 LINKS voidhelm voidhelm-sim PRIVATE_LINKS PkgConfig::YAML)
