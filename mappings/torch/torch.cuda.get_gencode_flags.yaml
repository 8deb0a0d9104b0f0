api: torch.cuda.get_gencode_flags
description:
  zh: 返回编译时 NVCC 的架构选项。
  en: Returns the build's architecture options for NVCC.
signature: ()
recipe: "' '.join('-gencode compute=compute_{0},code=sm_{0}'.format(arch_) for arch_ in paddle.version.cuda_archs())"
examples:
  - torch: result = torch.cuda.get_gencode_flags()
    paddle: |-
      archs = paddle.version.cuda_archs()
      result = ' '.join(f'-gencode compute=compute_{arch},code=sm_{arch}' for arch in archs)
    skip:
      zh: 需要带 CUDA 的安装包。
      en: Needs builds with CUDA.
