api: torch.set_deterministic_debug_mode
description:
  zh: 规定遇到结果不可复现的算子时是忽略、警告还是报错。
  en: Says whether an operator that is not reproducible is ignored, warned of or an error.
signature: (debug_mode)
recipe: "paddle.set_flags({'FLAGS_cudnn_deterministic': debug_mode not in (0, 'default'), 'FLAGS_embedding_deterministic': int(debug_mode not in (0, 'default'))}) if paddle.is_compiled_with_cuda() else None"
prose:
  zh: Paddle 没有总开关，只有针对 cuDNN 和 embedding 的两个标志；遇到不确定的算子时，它既不报错也不警告。这些标志只作用于 GPU。
  en: Paddle has no general switch, only flags for cuDNN and for embeddings, and it neither raises nor warns at an operator that is not deterministic. The flags act on a GPU only.
examples:
  - torch: torch.set_deterministic_debug_mode('error')
    paddle: |-
      if paddle.is_compiled_with_cuda():
          paddle.set_flags({'FLAGS_cudnn_deterministic': True, 'FLAGS_embedding_deterministic': 1})
    skip:
      zh: 这些标志只存在于带 CUDA 的 Paddle 中。
      en: The flags exist only in a Paddle built with CUDA.
probe:
  skip:
    zh: 它改变整个进程的状态，且只在 GPU 上起作用。
    en: It changes the state of the whole process, and acts only on a GPU.
