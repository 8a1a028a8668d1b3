foreach(name balancing shards rule_worth)
  add_test(NAME tutorial/${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh
                                         ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
