pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

# `make test` leaves out the tests with the label `slow`, and `make test-all` runs them too.

# voidhelm_test(FOLDER library... [SLOW suite...])
#
# One Criterion program, test-FOLDER, from every C file under the folder. Tests include headers by
# their path from that folder, and find the checkout at VOIDHELM_SOURCE_DIR.
function(voidhelm_test folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SLOW)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE ${arg_UNPARSED_ARGUMENTS} PkgConfig::CRITERION)
  target_include_directories(test-${folder} PRIVATE ${folder})
  target_compile_definitions(test-${folder} PRIVATE _XOPEN_SOURCE=700
                             VOIDHELM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Criterion's macros expand to a great deal of code, which is slow to optimise.
  target_compile_options(test-${folder} PRIVATE -O0)

  set(listing ${CMAKE_CURRENT_BINARY_DIR}/${folder}-tests.cmake)
  file(GENERATE OUTPUT ${listing} CONTENT
       "include(\"${PROJECT_SOURCE_DIR}/cmake/CriterionTests.cmake\")
       add_criterion_tests(${folder} \"$<TARGET_FILE:test-${folder}>\" ${arg_SLOW})\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${listing})
endfunction()

voidhelm_test(core voidhelm voidhelm-sim voidhelm-scenario voidhelm-trace
              SLOW api_random_edits orders_random state)
voidhelm_test(sim voidhelm voidhelm-sim)
target_include_directories(test-sim PRIVATE ${PROJECT_SOURCE_DIR}/src) # for schema.c
voidhelm_test(scenario voidhelm voidhelm-sim voidhelm-scenario)
voidhelm_test(trace voidhelm voidhelm-sim voidhelm-trace voidhelm::jansson)
voidhelm_test(cli voidhelm voidhelm-sim voidhelm::jansson SLOW pages pilots rollback)
target_compile_definitions(test-cli PRIVATE VOIDHELM_PROGRAM="$<TARGET_FILE:voidhelm-cli>")
add_dependencies(test-cli voidhelm-cli)

find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY)
  voidhelm_test(chipmunk voidhelm ${CHIPMUNK_LIBRARY} ${VOIDHELM_LIBM})
  target_include_directories(test-chipmunk SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
else()
  message(STATUS "Leaving out the tests on Chipmunk2D, which is not installed")
endif()

# Any further arguments are properties of the test.
function(voidhelm_script_test name)
  add_test(NAME setup/${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install/${name}.sh
                                      ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(setup/${name} PROPERTIES ENVIRONMENT CC=${CMAKE_C_COMPILER}
                       SKIP_RETURN_CODE 77 ${ARGN})
endfunction()

voidhelm_script_test(include_direction)
voidhelm_script_test(missing_packages)
voidhelm_script_test(old_node)
voidhelm_script_test(without_wasm)
voidhelm_script_test(padding)
voidhelm_script_test(docs)
if(NOT VOIDHELM_SANITIZE)
  voidhelm_script_test(without_node LABELS slow)
endif()
if(VOIDHELM_INSTALL AND VOIDHELM_SHARED AND NOT VOIDHELM_SANITIZE)
  voidhelm_script_test(installed)
  voidhelm_script_test(fetched LABELS slow COST 100)
endif()

add_test(NAME examples/hello COMMAND voidhelm-hello)
set_tests_properties(examples/hello PROPERTIES PASS_REGULAR_EXPRESSION "(blue|red) wins after"
                     FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
add_test(NAME examples/custom_order COMMAND voidhelm-custom-order)
set_tests_properties(examples/custom_order PROPERTIES PASS_REGULAR_EXPRESSION "survey done after"
                     FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
add_subdirectory(portable)
add_subdirectory(tutorial)
