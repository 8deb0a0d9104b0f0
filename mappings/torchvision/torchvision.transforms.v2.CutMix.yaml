api: torchvision.transforms.v2.CutMix
description:
  zh: 在一批图像之间互换一块区域，并按面积混合标签。
  en: Swaps a region between the images of a batch, and blends their labels by area.
state: missing
reason:
  zh: Paddle 没有这个变换。在训练循环里用 `np.random.beta(alpha, alpha)` 抽取比例，把这一批与 `roll(1, 0)` 后的自己混合；独热标签同样处理，损失用 `soft_label=True`。
  en: Paddle has no such transform. In the training loop, draw the share with `np.random.beta(alpha, alpha)` and mix the batch with its own `roll(1, 0)`. Do the same to one-hot labels, and give the loss `soft_label=True`.
