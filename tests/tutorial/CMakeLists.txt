# The manual is tested: its links resolve, and its examples work as they are written.
# The first two fight hundreds of battles, which takes minutes under the sanitizers. The program's
# own tests put the same commands under them.
set(guides balancing shards rule_worth)
if(VOIDHELM_SANITIZE)
  set(guides rule_worth)
endif()
foreach(name IN LISTS guides)
  add_test(NAME tutorial/${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh
                                         ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
if(NOT VOIDHELM_SANITIZE)
  set_tests_properties(tutorial/balancing tutorial/shards PROPERTIES LABELS slow)
endif()

# -B keeps Python's caches out of the checkout.
function(voidhelm_manual_test name)
  add_test(NAME tutorial/${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py
                                         ${PROJECT_SOURCE_DIR} ${ARGN})
endfunction()

voidhelm_manual_test(links)
set(absent_commands)
if(VOIDHELM_SANITIZE OR NOT VOIDHELM_STUDIO)
  set(absent_commands studio)
endif()
voidhelm_manual_test(examples ${PROJECT_BINARY_DIR} ${absent_commands})
# Some examples write replay pages.
set_tests_properties(tutorial/examples PROPERTIES LABELS slow SKIP_REGULAR_EXPRESSION
                     "built without: Node.js [.0-9]+ was too old")
voidhelm_manual_test(snippets ${CMAKE_C_COMPILER})
