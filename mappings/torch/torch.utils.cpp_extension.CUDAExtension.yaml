api: torch.utils.cpp_extension.CUDAExtension
description:
  zh: 描述一个用 setuptools 构建的 CUDA 扩展。
  en: Describes a CUDA extension for setuptools to build.
signature: (name, sources, *args, **kwargs)
paddle:
  api: paddle.utils.cpp_extension.CUDAExtension
  signature: (sources, *args, **kwargs)
by_keyword: true
params:
  - torch: name
    action: rewrite
    note:
      zh: 扩展模块的名字；Paddle 在它自己的 `setup` 中指定。
      en: The extension module's name; Paddle takes it in its own `setup`.
  - torch: sources
    paddle: sources
    note:
      zh: 源文件列表；其中的代码要改用 Paddle 的 C++ 接口。
      en: The source files, whose code has to be ported to Paddle's C++ API.
  - torch: args
    paddle: args
    note:
      zh: 传给 setuptools 的位置参数。
      en: Positional arguments for setuptools.
  - torch: kwargs
    paddle: kwargs
    note:
      zh: 传给 setuptools 的关键字参数。
      en: Keyword arguments for setuptools.
examples:
  - for: [name]
    torch: |-
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension, CUDAExtension

      setup(name='ops', ext_modules=[CUDAExtension('ops', ['ops.cc', 'ops.cu'])], cmdclass={'build_ext': BuildExtension})
    paddle: |-
      from paddle.utils.cpp_extension import CUDAExtension, setup

      setup(name='ops', ext_modules=CUDAExtension(sources=['ops.cc', 'ops.cu']))
    skip:
      zh: 需要编译 C++ 源文件。
      en: Needs C++ sources to compile.
probe:
  skip:
    zh: 需要编译 C++ 源文件。
    en: Needs C++ sources to compile.
