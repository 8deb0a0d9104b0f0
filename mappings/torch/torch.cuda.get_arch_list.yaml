api: torch.cuda.get_arch_list
description:
  zh: 列出编译时支持的 GPU 架构。
  en: Lists the GPU architectures of the build.
signature: ()
recipe: "['sm_' + str(arch_) for arch_ in paddle.version.cuda_archs()]"
examples:
  - torch: result = torch.cuda.get_arch_list()
    paddle: result = [f'sm_{arch}' for arch in paddle.version.cuda_archs()]
    skip:
      zh: 需要带 CUDA 的安装包。
      en: Needs builds with CUDA.
