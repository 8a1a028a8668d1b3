add_executable(voidhelm-settings-page settings_page.c)
target_link_libraries(voidhelm-settings-page PRIVATE voidhelm)

add_custom_command(OUTPUT settings.md COMMAND voidhelm-settings-page > settings.md
                   DEPENDS voidhelm-settings-page)
add_custom_target(voidhelm-docs DEPENDS settings.md
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different settings.md
                          ${PROJECT_SOURCE_DIR}/docs/settings.md)

add_executable(voidhelm-orders-page orders_page.c)
target_link_libraries(voidhelm-orders-page PRIVATE voidhelm)

add_custom_target(voidhelm-orders-table
                  COMMAND voidhelm-orders-page < ${PROJECT_SOURCE_DIR}/docs/orders.md > orders.md
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different orders.md
                          ${PROJECT_SOURCE_DIR}/docs/orders.md)
add_dependencies(voidhelm-docs voidhelm-orders-table)

if(VOIDHELM_PROGRAM)
  add_custom_command(OUTPUT scenario.schema.json COMMAND voidhelm-cli schema > scenario.schema.json
                     DEPENDS voidhelm-cli)
  add_custom_target(voidhelm-schema DEPENDS scenario.schema.json
                    COMMAND ${CMAKE_COMMAND} -E copy_if_different scenario.schema.json
                            ${PROJECT_SOURCE_DIR}/scenarios/scenario.schema.json)
  add_dependencies(voidhelm-docs voidhelm-schema)
endif()
