find_package(PkgConfig REQUIRED)
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)

# One Criterion program, test-FOLDER, from every C file in the folder. Tests include shared helpers
# as "support/NAME.h", and find the checkout at VOIDHELM_SOURCE_DIR.
function(voidhelm_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  if(NOT sources) # ALLOWANCE
    return()
  endif()
  add_executable(test-${folder} ${sources} ${support_sources})
  foreach(library ${ARGN}) # ALLOWANCE
    if(TARGET ${library})
      target_link_libraries(test-${folder} PRIVATE ${library})
    endif()
  endforeach()
  target_link_libraries(test-${folder} PRIVATE PkgConfig::CRITERION)
  target_include_directories(test-${folder} PRIVATE .)
  target_compile_definitions(test-${folder} PRIVATE _XOPEN_SOURCE=700
                             VOIDHELM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Criterion's macros expand to a great deal of code, which is slow to optimise.
  target_compile_options(test-${folder} PRIVATE -O1)
  add_test(NAME ${folder} COMMAND test-${folder})
endfunction()

voidhelm_test(core voidhelm voidhelm-sim voidhelm-scenario)
voidhelm_test(sim voidhelm voidhelm-sim)
voidhelm_test(scenario voidhelm voidhelm-sim voidhelm-scenario)
voidhelm_test(trace voidhelm voidhelm-sim voidhelm-trace)
voidhelm_test(cli voidhelm voidhelm-sim)
