add_executable(voidhelm-settings-page settings_page.c)
target_link_libraries(voidhelm-settings-page PRIVATE voidhelm)

add_custom_command(OUTPUT settings.md COMMAND voidhelm-settings-page > settings.md
                   DEPENDS voidhelm-settings-page)
add_custom_target(voidhelm-docs DEPENDS settings.md
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different settings.md
                          ${PROJECT_SOURCE_DIR}/docs/settings.md)
