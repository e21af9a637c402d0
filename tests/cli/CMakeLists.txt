foreach(suite cli_test users_files_test)
    gridlens_test(${suite} LIBRARIES gridlens_test_support gridlens_io)
    add_dependencies(${suite} gridlens-cli faulty_driver)
    target_compile_definitions(${suite} PRIVATE
        CLI_PATH="$<TARGET_FILE:gridlens-cli>" FAULTY_DRIVER_PATH="$<TARGET_FILE:faulty_driver>")
endforeach()
gridlens_test(stacks_test LIBRARIES gridlens_test_support gridlens_io)
add_dependencies(stacks_test gridlens-cli)
target_compile_definitions(stacks_test PRIVATE CLI_PATH="$<TARGET_FILE:gridlens-cli>")
gridlens_test(export_test LIBRARIES gridlens_test_support gridlens_export)
add_dependencies(export_test gridlens-cli)
target_compile_definitions(export_test PRIVATE CLI_PATH="$<TARGET_FILE:gridlens-cli>" CMAKE_PATH="${CMAKE_COMMAND}"
    CMAKE_GENERATOR_NAME="${CMAKE_GENERATOR}" COMPILER_PATH="${CMAKE_CXX_COMPILER}")
