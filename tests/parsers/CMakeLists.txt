gridlens_test(text_properties_test SANITIZE address
    SOURCES ${PROJECT_SOURCE_DIR}/app/cli/arguments.cpp
    LIBRARIES gridlens_session gridlens_test_support)
