api: torchvision.datasets.MNIST
description:
  zh: 手写数字数据集。
  en: The data set of handwritten digits.
signature: (root, train=True, transform=None, target_transform=None, download=False)
paddle:
  api: paddle.vision.datasets.MNIST
  signature: (image_path=None, label_path=None, mode='train', transform=None, download=True, backend=None)
by_keyword: true
params:
  - torch: root
    note:
      zh: 存放文件的目录；删去后，文件下载到 Paddle 的缓存目录。
      en: The folder for the files. Without it they are downloaded to Paddle’s cache.
    action: drop
  - torch: train
    paddle: mode
    note:
      zh: 用训练集还是测试集。
      en: Whether to take the training set or the test set.
    convert: "'train' if train else 'test'"
  - torch: transform
    paddle: transform
    note:
      zh: 对每张图像执行的变换。
      en: The transform to apply to each image.
  - torch: target_transform
    note:
      zh: 对每个标签执行的变换。
      en: The transform to apply to each label.
    action: rewrite
  - torch: download
    paddle: download
    note:
      zh: 缺少文件时是否下载；Paddle 在没有给出文件时要求它为真，即使已有缓存。
      en: Whether missing files are downloaded. Unless it is given the files, Paddle needs this true, even when they are in its cache.
    convert: 'True'
  - paddle: image_path
    note:
      zh: 图像的 `.gz` 文件。
      en: The `.gz` file of images.
  - paddle: label_path
    note:
      zh: 标签的 `.gz` 文件。
      en: The `.gz` file of labels.
  - paddle: backend
    note:
      zh: 图像以 PIL 图像还是数组给出。
      en: Whether images come as PIL images or as arrays.
probe:
  skip:
    zh: 需要网络。
    en: Needs a network.
examples:
  - title:
      zh: 下载并读取测试集
      en: Downloading and reading the test set
    torch: |-
      import torchvision

      dataset = torchvision.datasets.MNIST('data', train=False, download=True)
    paddle: dataset = paddle.vision.datasets.MNIST(mode='test')
    skip:
      zh: 需要网络。
      en: Needs a network.
  - for: [target_transform]
    torch: |-
      import torchvision

      dataset = torchvision.datasets.MNIST('data', download=True, target_transform=lambda y: y + 1)
    paddle: |-
      class Relabelled(paddle.vision.datasets.MNIST):
          def __getitem__(self, index):
              image, y = super().__getitem__(index)
              return image, y + 1

      dataset = Relabelled()
    skip:
      zh: 需要网络。
      en: Needs a network.
caveats:
  - inputs: [later-use]
    note:
      zh: Paddle 的每个标签是形状为 `[1]` 的数组，一批就是 `[N, 1]`，与 `argmax(1)` 比较时会被广播，且不报错。先调用 `labels.flatten()`。
      en: Each of Paddle’s labels is an array of shape `[1]`, so a batch is `[N, 1]`, and silently broadcasts when compared with `argmax(1)`. Call `labels.flatten()` first.
    usual: true
