add_executable(voidhelm-hello hello.c)
target_link_libraries(voidhelm-hello PRIVATE voidhelm::voidhelm)
