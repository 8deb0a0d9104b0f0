api: torch.cuda.init
description:
  zh: 提前初始化 CUDA。
  en: Initialises CUDA ahead of use.
state: removable
reason:
  zh: Paddle 在首次使用 GPU 时自行初始化。
  en: Paddle sets the GPU up by itself, on first use.
signature: ()
recipe: 'None'
