api: torch.utils.cpp_extension.load
description:
  zh: 即时编译扩展并导入它。
  en: Compiles an extension on the spot and imports it.
signature: (name, sources, extra_cflags=None, extra_cuda_cflags=None, extra_sycl_cflags=None, extra_ldflags=None, extra_include_paths=None, build_directory=None, verbose=False, with_cuda=None, with_sycl=None, is_python_module=True, is_standalone=False, keep_intermediates=True)
paddle:
  api: paddle.utils.cpp_extension.load
  signature: (name, sources, extra_cxx_cflags=None, extra_cuda_cflags=None, extra_ldflags=None, extra_include_paths=None, extra_library_paths=None, build_directory=None, verbose=False)
by_keyword: true
params:
  - torch: name
    paddle: name
    note:
      zh: 扩展模块的名字。
      en: The extension module's name.
  - torch: sources
    paddle: sources
    note:
      zh: 源文件列表；其中的代码要改用 Paddle 的 C++ 接口。
      en: The source files, whose code has to be ported to Paddle's C++ API.
  - torch: extra_cflags
    paddle: extra_cxx_cflags
    note:
      zh: 传给 C++ 编译器的额外选项。
      en: Further flags for the C++ compiler.
  - torch: extra_cuda_cflags
    paddle: extra_cuda_cflags
    note:
      zh: 传给 nvcc 的额外选项。
      en: Further flags for nvcc.
  - torch: extra_sycl_cflags
    action: unsupported
    note:
      zh: 传给 SYCL 编译器的额外选项。
      en: Further flags for the SYCL compiler.
  - torch: extra_ldflags
    paddle: extra_ldflags
    note:
      zh: 额外的链接选项。
      en: Further linker flags.
  - torch: extra_include_paths
    paddle: extra_include_paths
    note:
      zh: 额外的头文件目录。
      en: Further header folders.
  - torch: build_directory
    paddle: build_directory
    note:
      zh: 存放构建产物的目录。
      en: The folder to build in.
  - torch: verbose
    paddle: verbose
    note:
      zh: 是否打印构建过程。
      en: Whether to print the build log.
  - torch: with_cuda
    action: unsupported
    note:
      zh: 是否强制加入或排除 CUDA 的头文件和库。
      en: Forces the CUDA headers and libraries in or out.
  - torch: with_sycl
    action: unsupported
    note:
      zh: 是否加入 SYCL 的头文件和库。
      en: Whether to add the SYCL headers and libraries.
  - torch: is_python_module
    action: unsupported
    note:
      zh: 是否作为 Python 模块导入。
      en: Whether to import it as a Python module.
  - torch: is_standalone
    action: unsupported
    note:
      zh: 是否构建成独立的可执行文件。
      en: Whether to build a standalone executable.
  - torch: keep_intermediates
    action: drop
    note:
      zh: 是否保留中间文件。
      en: Whether to keep intermediate files.
  - paddle: extra_library_paths
    note:
      zh: 额外的库目录。
      en: Further library folders.
probe:
  skip:
    zh: 需要编译 C++ 源文件。
    en: Needs C++ sources to compile.
