include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/voidhelm)

install(TARGETS ${libraries} EXPORT voidhelm)
if(VOIDHELM_COMBINED)
  # It has the same name as the core's shared library, so it needs a folder of its own.
  install(TARGETS voidhelm-combined DESTINATION ${CMAKE_INSTALL_LIBDIR}/voidhelm)
endif()
install(DIRECTORY include/voidhelm TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
if(VOIDHELM_PROGRAM)
  install(TARGETS voidhelm-cli)
  install(DIRECTORY scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/voidhelm
          FILES_MATCHING PATTERN *.yaml PATTERN *.schema.json)
endif()

install(EXPORT voidhelm NAMESPACE voidhelm:: FILE voidhelm-targets.cmake
        DESTINATION ${package_folder})
configure_file(cmake/voidhelm-config.cmake.in package/voidhelm-config.cmake @ONLY)
write_basic_package_version_file(package/voidhelm-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/voidhelm-config.cmake
              ${PROJECT_BINARY_DIR}/package/voidhelm-config-version.cmake cmake/Dependencies.cmake
        DESTINATION ${package_folder})

# Paths are relative to the .pc file, so that `cmake --install --prefix` and moving both work.
function(voidhelm_pkg_config name description requires private_libraries)
  set(here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH to_includes ${here} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/voidhelm.pc.in package/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${name}.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

voidhelm_pkg_config(voidhelm "${PROJECT_DESCRIPTION}" "" "")
voidhelm_pkg_config(voidhelm-sim "Voidhelm's simulator" voidhelm "")
voidhelm_pkg_config(voidhelm-trace "Voidhelm's trace writer" voidhelm "")
if(VOIDHELM_SCENARIO)
  voidhelm_pkg_config(voidhelm-scenario "Voidhelm's scenario reader" voidhelm-sim -lyaml)
endif()
