# Included by CTest, so that it runs, counts and can pick (ctest -R) each Criterion test by itself.
function(add_criterion_run area program filter)
  add_test(${area}/${filter} ${program} --filter ${filter} --jobs 1)
  # Criterion still exits with 0 if the test skips itself, or a sanitizer objects at its end.
  set_tests_properties(${area}/${filter} PROPERTIES TIMEOUT 300
                       SKIP_REGULAR_EXPRESSION "Tested: 0 . Passing: 0 . Failing: 0 "
                       FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
endfunction()

# A sanitized program is slow to start, so by_suite has one start run all of a suite's tests.
function(add_criterion_tests area program by_suite)
  execute_process(COMMAND ${program} --list OUTPUT_VARIABLE listing RESULT_VARIABLE failed)
  if(failed OR NOT listing)
    add_test(${area}/cannot_list_its_tests false)
  endif()
  string(REPLACE "\n" ";" lines "${listing}")
  foreach(line IN LISTS lines)
    if(line MATCHES "^([A-Za-z0-9_]+): ")
      set(suite ${CMAKE_MATCH_1})
      if(by_suite)
        add_criterion_run(${area} ${program} ${suite}/*)
      endif()
    elseif(NOT by_suite AND line MATCHES "^[^ ]+ ([A-Za-z0-9_]+)")
      add_criterion_run(${area} ${program} ${suite}/${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()
