gridlens_test(analysis_test LIBRARIES gridlens_test_support)
gridlens_test(huge_image_test FULL LIBRARIES gridlens_test_support)
# It takes 10 GB.
set_tests_properties(huge_image_test PROPERTIES RESOURCE_LOCK memory)
