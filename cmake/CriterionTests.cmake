# Included by CTest, so that each suite of a Criterion program is one of its tests: AREA/SUITE.
# Any further arguments name the suites that get the label `slow`.
function(add_criterion_tests area program)
  execute_process(COMMAND ${program} --list OUTPUT_VARIABLE listing RESULT_VARIABLE failed)
  if(failed OR NOT listing)
    add_test(${area}/cannot_list_its_tests false)
  endif()
  string(REGEX MATCHALL "[A-Za-z0-9_]+: " suites "${listing}")
  string(REPLACE ": " "" suites "${suites}")
  foreach(suite IN LISTS suites)
    add_test(${area}/${suite} ${program} --filter ${suite}/* --jobs 1)
    # Criterion still exits with 0 if the tests skip themselves, or a sanitizer objects at their end.
    set_tests_properties(${area}/${suite} PROPERTIES TIMEOUT 900
                         SKIP_REGULAR_EXPRESSION "Tested: 0 . Passing: 0 . Failing: 0 "
                         FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
  endforeach()
  foreach(suite IN LISTS ARGN)
    set_tests_properties(${area}/${suite} PROPERTIES LABELS slow)
  endforeach()
endfunction()
