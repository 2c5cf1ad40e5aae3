"""`prlearn.report`: the command's report, with messages that name keywords in place of flags."""

from prlearn.reporting import api
from prlearn.reporting.options import naming_keywords

report = naming_keywords()(api.report)
