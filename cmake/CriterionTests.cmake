# Included by CTest, so that it runs, counts and can pick (ctest -R) each Criterion test by itself.
function(add_criterion_tests area program)
  execute_process(COMMAND ${program} --list OUTPUT_VARIABLE listing RESULT_VARIABLE failed)
  if(failed OR NOT listing)
    add_test(${area}/cannot_list_its_tests false)
  endif()
  string(REPLACE "\n" ";" lines "${listing}")
  foreach(line IN LISTS lines)
    if(line MATCHES "^([A-Za-z0-9_]+): ")
      set(suite ${CMAKE_MATCH_1})
    elseif(line MATCHES "^[^ ]+ ([A-Za-z0-9_]+)")
      set(test ${suite}/${CMAKE_MATCH_1})
      add_test(${area}/${test} ${program} --filter ${test} --jobs 1)
      # Criterion still exits with 0 if the test skips itself, or a sanitizer objects at its end.
      set_tests_properties(${area}/${test} PROPERTIES TIMEOUT 300
                           SKIP_REGULAR_EXPRESSION "Tested: 0 . Passing: 0 . Failing: 0 "
                           FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
    endif()
  endforeach()
endfunction()
