find_package(Threads REQUIRED)
voidhelm_find_jansson()
voidhelm_find_zlib()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(voidhelm-cli ${sources})
set_target_properties(voidhelm-cli PROPERTIES OUTPUT_NAME voidhelm)
target_include_directories(voidhelm-cli PRIVATE .)
target_compile_definitions(voidhelm-cli PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                           $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_link_libraries(voidhelm-cli PRIVATE voidhelm-scenario voidhelm-sim voidhelm-trace voidhelm
                      voidhelm-viewer-page voidhelm::jansson voidhelm::zlib Threads::Threads)
voidhelm_optimise(voidhelm-cli)
