add_executable(voidhelm-hello hello.c)
target_link_libraries(voidhelm-hello PRIVATE voidhelm::voidhelm)

add_executable(voidhelm-custom-order custom_order.c)
target_link_libraries(voidhelm-custom-order PRIVATE voidhelm::sim)

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(game)
endif()
