from .exam_paper import diagnostic as diagnostic
from .exam_paper import mock_exam as mock_exam
from .practice_forms import mistakes as mistakes
from .practice_forms import practice as practice
from .progress_chart import progress as progress
