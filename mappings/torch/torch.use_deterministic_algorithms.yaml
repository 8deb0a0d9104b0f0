api: torch.use_deterministic_algorithms
description:
  zh: 要求各算子使用结果可复现的算法，没有这种算法时报错。
  en: Makes operators use reproducible algorithms, and raise where they have none.
signature: (mode, *, warn_only=False)
recipe: "paddle.set_flags({'FLAGS_cudnn_deterministic': mode, 'FLAGS_embedding_deterministic': int(mode)}) if paddle.is_compiled_with_cuda() else None"
prose:
  zh: Paddle 没有总开关，只有针对 cuDNN 和 embedding 的两个标志，且都只作用于 GPU；遇到不确定的算子时，它既不报错也不警告。
  en: Paddle has no general switch, only flags for cuDNN and for embeddings, which act on a GPU only. It neither raises nor warns at an operator that is not deterministic.
examples:
  - torch: torch.use_deterministic_algorithms(True)
    paddle: |-
      if paddle.is_compiled_with_cuda():
          paddle.set_flags({'FLAGS_cudnn_deterministic': True, 'FLAGS_embedding_deterministic': 1})
    skip:
      zh: 这些标志只存在于带 CUDA 的 Paddle 中，其效果没有运行过。
      en: The flags exist only in a Paddle built with CUDA, so their effect was not run.
probe:
  skip:
    zh: 它改变整个进程的状态，且只在 GPU 上起作用。
    en: It changes the state of the whole process, and acts only on a GPU.
