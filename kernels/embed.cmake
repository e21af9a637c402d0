# Writes the kernel files in FILES into the C++ source OUTPUT.
set(code "#include \"kernels/embedded_kernels.hpp\"\n\n")
string(APPEND code "std::string_view gridlens::embeddedKernelFile(std::string_view path) {\n")
foreach(path IN LISTS FILES)
    file(READ ${path} text)
    string(APPEND code "if (path == \"${path}\") return R\"opencl(${text})opencl\";\n")
endforeach()
file(WRITE ${OUTPUT} "${code}return {};\n}\n")
