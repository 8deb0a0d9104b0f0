api: torch.cuda.seed_all
description:
  zh: 给所有 GPU 设一个随机的种子。
  en: Gives every GPU a random seed.
signature: ()
recipe: paddle.cuda.manual_seed_all(int(np.random.default_rng().integers(2 ** 31)))
examples:
  - torch: torch.cuda.seed_all()
    paddle: |-
      seed = int(np.random.default_rng().integers(2 ** 31))
      paddle.cuda.manual_seed_all(seed)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
