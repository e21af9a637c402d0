gridlens_test(batch_test LIBRARIES faulty_driver gridlens_batch gridlens_test_support PkgConfig::IMAGE_LIBRARIES)
add_dependencies(batch_test gridlens-cli)
target_compile_definitions(batch_test PRIVATE CLI_PATH="$<TARGET_FILE:gridlens-cli>")

gridlens_test(output_records_test SANITIZE thread LIBRARIES gridlens_batch gridlens_test_support)
