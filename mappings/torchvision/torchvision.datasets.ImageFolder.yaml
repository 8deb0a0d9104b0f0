api: torchvision.datasets.ImageFolder
description:
  zh: 图像按类别分目录存放的数据集，每项是样本和类别序号。
  en: A data set of images in a folder for each class. An item is a sample and its class’s number.
signature: (root, transform=None, target_transform=None, loader=default_loader, is_valid_file=None, allow_empty=False)
paddle:
  api: paddle.vision.datasets.DatasetFolder
  signature: (root, loader=None, extensions=None, transform=None, is_valid_file=None)
by_keyword: true
prose:
  zh: 要改用 `DatasetFolder`：同名的 `paddle.vision.datasets.ImageFolder` 给出的样本没有标签。
  en: 'Use `DatasetFolder`: the samples of the namesake `paddle.vision.datasets.ImageFolder` have no label.'
params:
  - torch: root
    paddle: root
    note:
      zh: 根目录，每个类别一个子目录。
      en: The root folder, with a folder for each class.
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
  - torch: loader
    paddle: loader
    note:
      zh: 从路径读出样本的函数。
      en: A function that reads a sample from its path.
    same_default: true
  - torch: is_valid_file
    paddle: is_valid_file
    note:
      zh: 判断是否接受某个文件的函数。
      en: A function that says whether to accept a file.
  - torch: allow_empty
    note:
      zh: 是否容许某个类别没有文件；删去后总是容许，只要不是全都没有。
      en: Whether a class may have no files. Without it one always may, unless all have none.
    action: drop
  - paddle: extensions
    note:
      zh: 接受哪些后缀的文件。
      en: The file endings to accept.
examples:
  - setup: |-
      from pathlib import Path

      from PIL import Image

      for shade, name in enumerate(['cat/a.png', 'cat/b.png', 'dog/a.png']):
          Path('photos', name).parent.mkdir(parents=True, exist_ok=True)
          Image.new('RGB', (4, 4), (shade, 100, 200)).save(Path('photos', name))
    torch: |-
      import torchvision

      dataset = torchvision.datasets.ImageFolder('photos', torchvision.transforms.ToTensor())
      result = dataset.classes, dataset.targets, dataset[2]
    paddle: |-
      dataset = paddle.vision.datasets.DatasetFolder('photos', transform=paddle.vision.transforms.ToTensor())
      result = dataset.classes, dataset.targets, dataset[2]
  - for: [target_transform]
    setup: |-
      import os
      from PIL import Image

      os.makedirs('images/cat', exist_ok=True)
      Image.new('RGB', (4, 4)).save('images/cat/a.png')
    torch: |-
      import torchvision

      dataset = torchvision.datasets.ImageFolder('images', target_transform=lambda y: y + 1)
      result = dataset[0]
    paddle: |-
      class Relabelled(paddle.vision.datasets.DatasetFolder):
          def __getitem__(self, index):
              sample, y = super().__getitem__(index)
              return sample, y + 1

      dataset = Relabelled('images')
      result = dataset[0]
caveats:
  - if: is_valid_file is not None
    note:
      zh: 给出 `is_valid_file` 时，Paddle 不理会它，仍只按后缀挑选文件，且不报错。
      en: Given `is_valid_file`, Paddle silently ignores it, and still picks files by their ending.
    fix: {arguments: {extensions: "('',)", is_valid_file: None}, result: 'with_valid_files(result, is_valid_file)'}
    example:
      setup: |-
        import torchvision
        from pathlib import Path

        from PIL import Image

        for shade, name in enumerate(['cat/a.png', 'cat/b.png', 'dog/a.png']):
            Path('photos', name).parent.mkdir(parents=True, exist_ok=True)
            Image.new('RGB', (4, 4), (shade, 100, 200)).save(Path('photos', name))
      torch: "result = len(torchvision.datasets.ImageFolder('photos', is_valid_file=lambda path: path.endswith('a.png')))"
      paddle: "result = len(paddle.vision.datasets.DatasetFolder('photos', is_valid_file=lambda path: path.endswith('a.png')))"
  - namesake: paddle.vision.datasets.ImageFolder
    markdown: false
    note:
      zh: Paddle 的 `DatasetFolder` 和 `ImageFolder` 的第二个参数都是 `loader`，按位置传入的变换会被当作读取函数，可能让 `DataLoader` 卡住。请写成 `DatasetFolder(root, transform=transform)`。
      en: The second parameter of Paddle’s `DatasetFolder` and `ImageFolder` is `loader`, so a transform passed by position is taken for the reader, and can hang the `DataLoader`. Write `DatasetFolder(root, transform=transform)`.
    example:
      setup: |-
        from pathlib import Path

        from PIL import Image

        for shade, name in enumerate(['cat/a.png', 'cat/b.png', 'dog/a.png']):
            Path('photos', name).parent.mkdir(parents=True, exist_ok=True)
            Image.new('RGB', (4, 4), (shade, 100, 200)).save(Path('photos', name))
      torch: |-
        import torchvision

        result = torchvision.datasets.ImageFolder('photos')[2]
      paddle: result = paddle.vision.datasets.ImageFolder('photos')[2]
    remedy: result = paddle.vision.datasets.DatasetFolder('photos')[2]
