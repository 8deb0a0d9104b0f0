api: torchvision.transforms.v2.MixUp
description:
  zh: 把一批图像及其标签两两按比例混合。
  en: Blends the images of a batch, and their labels, in pairs.
state: missing
reason:
  zh: Paddle 没有这个变换。在训练循环里用 `np.random.beta(alpha, alpha)` 抽取比例，把这一批与 `roll(1, 0)` 后的自己混合；独热标签同样处理，损失用 `soft_label=True`。
  en: Paddle has no such transform. In the training loop, draw the share with `np.random.beta(alpha, alpha)` and mix the batch with its own `roll(1, 0)`. Do the same to one-hot labels, and give the loss `soft_label=True`.
